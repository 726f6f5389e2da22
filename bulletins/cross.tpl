; A tournament's cross table.
; Fields: {bbs} {date} {section} {table}
; Edit this copy in the home. Delete it to get the original back.
{yellow}Chess tournament: {section}
{cyan}{bbs}, {date}
{blue}────────────────────────────────────────────────────────────────────────────
{plain}{table}
