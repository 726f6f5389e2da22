; The league table of one shared section: finished games between two boards.
; Fields: {bbs} {date} {section} {boards}
; In a row: {rank} {name} {board} {points} {games} {wins} {losses} {draws} {gain} {rating}
; Edit this copy in the home. Delete it to get the original back.
{yellow}Chess league: {section}
{cyan}{bbs}, {date}
{blue}────────────────────────────────────────────────────────────────────────────
{bright_cyan} Rank  Board                     Points  Games   Won  Lost Drawn  Gain
{white}{boards}
{blue}────────────────────────────────────────────────────────────────────────────
{bright_cyan} Rank  Player              Board Points  Games   Won  Lost Drawn  Gain Rating
{each 100}
{plain}{rank:>5}  {white}{name:19} {plain}{board:5} {yellow}{points:>6}{plain}  {games:>5} {wins:>5} {losses:>5} {draws:>5} {gain:>5} {rating:>6}
{none}
{plain}No game between two boards has ended yet.
{end}
