#include "zchess/rules/berger.h"

int berger_boards(int players)
{
    return (players + 1) / 2;
}

int berger_rounds(int players, int cycles)
{
    return (2 * berger_boards(players) - 1) * cycles;
}

/* All but the last seat go round a circle. `turn` counts from 0. */
static struct board_pair table_pair(int boards, int turn, int board)
{
    int circle = 2 * boards - 1;
    int pivot = turn * boards % circle;

    if (board > 0)
        return (struct board_pair){(pivot + board) % circle, (pivot + circle - board) % circle};
    return turn % 2 == 0 ? (struct board_pair){pivot, circle} : (struct board_pair){circle, pivot};
}

struct board_pair berger_pair(int players, int cycles, int round, int board)
{
    int length = berger_rounds(players, 1);
    int cycle = (round - 1) / length;
    int turn = (round - 1) % length;
    struct board_pair pair;

    if (cycles > 1 && cycle == 0 && length > 1 && turn >= length - 2)
        turn = turn == length - 1 ? length - 2 : length - 1;
    pair = table_pair(berger_boards(players), turn, board);
    if (pair.white == players || pair.black == players)
        return (struct board_pair){pair.white + pair.black - players, NOBODY};
    return cycle % 2 == 0 ? pair : (struct board_pair){pair.black, pair.white};
}
