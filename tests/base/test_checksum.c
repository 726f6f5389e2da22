#include "../support/unit.h"
#include "zchess/base/checksum.h"

TEST(it_is_the_standard_crc32)
{
    assert_int_equal(checksum_crc32("", 0), 0);
    assert_int_equal(checksum_crc32("123456789", 9), 0xCBF43926);
    assert_int_equal(checksum_crc32("\xFF\xFF\xFF\xFF", 4), 0xFFFFFFFF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_the_standard_crc32),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
