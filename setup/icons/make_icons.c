/* Usage: make-icons PIECES COLOURS FOLDER
 * Writes a set of RIP icons into FOLDER, and the same files as FOLDER.ZIP. Nothing in them depends
 * on the time or the user. */
#include "art.h"

#include <errno.h>
#include <limits.h>
#include <minizip/zip.h>
#include <string.h>

enum {
    HEAD_BYTES = 4,
    PLANES = 4,
    ROW_BYTES = ICON_WIDTH / 8,
    SPARE_BYTES = 2,
};

_Static_assert(HEAD_BYTES + ICON_HEIGHT * PLANES * ROW_BYTES + SPARE_BYTES == ICON_BYTES,
               "the size of 1.7's icons");

/* The width and height less one, then each row as four planes of bits, the highest first. */
static void encode(const struct art *art, size_t piece, int side, bool light,
                   unsigned char icon[ICON_BYTES])
{
    memset(icon, 0, ICON_BYTES);
    icon[0] = ICON_WIDTH - 1;
    icon[2] = ICON_HEIGHT - 1;
    for (int y = 0; y < ICON_HEIGHT; y++) {
        for (int x = 0; x < ICON_WIDTH; x++) {
            size_t ink = strcspn(ART_INKS, (char[]){art->pixels[piece][y][x], '\0'});
            int square = light ? ICON_LIGHT_SQUARE : ICON_DARK_SQUARE;
            int colour = ink < strlen(ART_INKS) ? art->colours[side][ink] : square;

            for (int plane = 0; plane < PLANES; plane++) {
                if (colour & (8 >> plane))
                    icon[HEAD_BYTES + (y * PLANES + plane) * ROW_BYTES + x / 8] |=
                        (unsigned char)(0x80 >> x % 8);
            }
        }
    }
}

static void write_file(const char *folder, const char *name, const unsigned char *icon)
{
    char path[PATH_MAX];
    FILE *file;

    snprintf(path, sizeof path, "%s/%s", folder, name);
    file = fopen(path, "wb");
    if (!file || fwrite(icon, ICON_BYTES, 1, file) != 1 || fclose(file) != 0)
        art_fail(path, 0, strerror(errno));
}

static bool add_to_zip(zipFile zip, const char *name, const unsigned char *icon)
{
    const zip_fileinfo earliest = {.tmz_date = {.tm_year = 1980, .tm_mday = 1}};

    return zipOpenNewFileInZip(zip, name, &earliest, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                               Z_BEST_COMPRESSION) == ZIP_OK &&
           zipWriteInFileInZip(zip, icon, ICON_BYTES) == ZIP_OK && zipCloseFileInZip(zip) == ZIP_OK;
}

int main(int argc, char **argv)
{
    char zip_path[PATH_MAX];
    struct art art;
    zipFile zip;
    bool written;

    if (argc != 4) {
        fputs("Usage: make-icons PIECES COLOURS FOLDER\n", stderr);
        return 2;
    }
    art_read(&art, argv[1], argv[2]);
    snprintf(zip_path, sizeof zip_path, "%s.ZIP", argv[3]);
    zip = zipOpen(zip_path, APPEND_STATUS_CREATE);
    written = zip != NULL;
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; written && ICON_PIECES[i / 2]; i++) {
            unsigned char icon[ICON_BYTES];
            char name[ICON_NAME_BYTES];
            bool light = i % 2 == 0;

            encode(&art, i / 2, side, light, icon);
            write_file(argv[3], icon_name(side == 0, ICON_PIECES[i / 2], light, name), icon);
            written = add_to_zip(zip, name, icon);
        }
    }
    if (!written || zipClose(zip, NULL) != ZIP_OK)
        art_fail(zip_path, 0, "cannot be written");
    return 0;
}
