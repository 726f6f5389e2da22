; The games that ended last.
; Fields: {bbs} {date}
; In a row: {game} {section} {white_name} {black_name} {white_rating} {black_rating} {moves}
;           {day} {result} {reason} {turn}
; Edit this copy in the home. Delete it to get the original back.
{yellow}Recent chess results
{cyan}{bbs}, {date}
{blue}────────────────────────────────────────────────────────────────────────────
{bright_cyan}Ended       White             Black             Result   By            Moves
{each 40}
{plain}{day}  {white}{white_name:17} {black_name:17} {yellow}{result:8} {plain}{reason:13} {moves:>5}
{none}
{plain}No game has ended yet.
{end}
