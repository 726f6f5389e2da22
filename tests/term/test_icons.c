/* The icon sets that the build makes, as unzip reads them. */
#include "../support/scratch.h"
#include "../support/standin.h"
#include "../support/unit.h"
#include "zchess/base/embedded.h"
#include "zchess/base/file.h"
#include "zchess/base/text.h"
#include "zchess/term/icon.h"

/* Returns its list of the files. */
static const char *unpack(struct scratch *scratch, const char *path)
{
    const struct embedded *zip = embedded_find(path);
    struct standin_result result;

    assert_non_null(zip);
    scratch_write_bytes(scratch, "set.zip", zip->text, zip->len);
    result = standin_run(
        &(struct standin_options){.program = "/bin/sh", .folder = scratch_path(scratch, "")},
        ARGS("-c", "unzip -oq set.zip && unzip -Z -T set.zip"), NULL);
    assert_int_equal(result.status, 0);
    free(result.err);
    return scratch_keep(scratch, result.out);
}

static int pixel(struct scratch *scratch, const char *name, int x, int y)
{
    struct buf icon = {0};
    struct fault fault;
    int colour = 0;

    assert_int_equal(file_read(scratch_path(scratch, name), 1000, &icon, &fault), STATUS_OK);
    assert_int_equal(icon.len, 566);
    assert_memory_equal(icon.data, "\x1F\0\x22\0", 4);
    for (int plane = 0; plane < 4; plane++)
        colour =
            colour * 2 + ((uint8_t)icon.data[4 + y * 16 + plane * 4 + x / 8] >> (7 - x % 8) & 1);
    buf_free(&icon);
    return colour;
}

static void check_set(struct scratch *scratch, const char *path, int white, int black)
{
    const char *list = unpack(scratch, path);

    assert_contains(list, "24 files");
    for (int i = 0; i < 24; i++) {
        char name[ICON_NAME_BYTES];
        char entry[40];

        icon_name(i < 12, ICON_PIECES[i / 2 % 6], i % 2, name);
        assert_contains(list, text_format(entry, sizeof entry, "19800101.000000 %s", name));
        assert_int_equal(pixel(scratch, name, 0, 34), i % 2 ? ICON_LIGHT_SQUARE : ICON_DARK_SQUARE);
        assert_int_equal(pixel(scratch, name, 16, 31), i < 12 ? white : black);
    }
}

TEST(each_set_has_every_piece_on_both_squares_and_no_date_of_building)
{
    check_set(*state, "icons/ZC_BW.ZIP", 15, 0);
    check_set(*state, "icons/ZC_RB.ZIP", 12, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_set_has_every_piece_on_both_squares_and_no_date_of_building),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
