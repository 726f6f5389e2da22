; The game of the week. There is one row, or none.
; Fields: {bbs} {date}
; In a row: {game} {section} {white_name} {black_name} {white_rating} {black_rating} {moves}
;           {day} {result} {reason} {turn} {ending} {score}
; {board}, on a line by itself, is the last position.
; Edit this copy in the home. Delete it to get the original back.
{yellow}Chess game of the week
{cyan}{bbs}, {date}
{blue}────────────────────────────────────────────────────────────────────────────
{each 1}
{white}{white_name} ({white_rating}){plain} against {white}{black_name} ({black_rating})
{plain}Game {game} in {section}, {day}. {bright_green}{ending}{plain}

{board}

{score}
{none}
{plain}No game has ended in the last seven days.
{end}
