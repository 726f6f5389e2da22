; The biggest gains on any rating list.
; Fields: {bbs} {date} {days}
; In a row: {rank} {name} {list} {gain} {rating} {games}
; Edit this copy in the home. Delete it to get the original back.
{yellow}Biggest climbers of the last {days} days
{cyan}{bbs}, {date}
{blue}────────────────────────────────────────────────────────────────────────────
{bright_cyan} Rank  Player                          List               Gain  Rating  Games
{each 15}
{plain}{rank:>5}  {white}{name:30}  {plain}{list:16} {bright_green}{gain:>6}  {yellow}{rating:>6}  {plain}{games:>5}
{none}
{plain}Nobody has gained points.
{end}
