; The games in progress, the latest move first.
; Fields: {bbs} {date}
; In a row: {game} {section} {white_name} {black_name} {white_rating} {black_rating} {moves}
;           {day} {result} {reason} {turn}
; Edit this copy in the home. Delete it to get the original back.
{yellow}Chess games in progress
{cyan}{bbs}, {date}
{blue}────────────────────────────────────────────────────────────────────────────
{bright_cyan}  Game  Section  White              Black              Moves  Turn   Since
{each 200}
{plain}{game:>6}  {section:8} {white}{white_name:18} {black_name:18} {plain}{moves:>5}  {turn:5}  {day}
{none}
{plain}No game is being played. Start one!
{end}
