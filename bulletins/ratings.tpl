; One rating list.
; Fields: {bbs} {date} {list} {players}
; In a row: {rank} {name} {rating} {games} {wins} {losses} {draws}
; Edit this copy in the home. Delete it to get the original back.
{yellow}Chess ratings: {list}
{cyan}{bbs}, {date}. Players on this list: {players}
{blue}────────────────────────────────────────────────────────────────────────────
{bright_cyan} Rank  Player                          Rating   Games    Won   Lost  Drawn
{each 1000}
{plain}{rank:>5}  {white}{name:30}  {yellow}{rating:>6}{plain}  {games:>6} {wins:>6} {losses:>6} {draws:>6}
{none}
{plain}Nobody is on this list yet.
{end}
