/* The page that holds the door. */
#include "page.h"

void page_play(struct page *page)
{
    page_begin(page, PART_PLAY, "Play", "play.js");
    if (web_assets_are_built(page->request->site)) {
        page->reply->inline_styles = true;
        buf_add_text(page->out, web_static_text("play.html"));
    } else {
        page_write(page, "<div class='empty'><h1>The browser's terminal is not built yet</h1>\n"
                         "<p>Sysop: run <code>make web</code> in ZCHESS's source folder, then "
                         "reload this page. It needs Node.js and npm.</p>\n"
                         "<p>If zchessd was copied elsewhere, set <code>web_assets</code> to a "
                         "copy of <code>build/web</code>.</p></div>\n");
    }
    page_end(page);
}
