/* Queries that pick out rows by id, within a set of sections. */
#ifndef ZCHESS_STORE_SQL_IDS_H
#define ZCHESS_STORE_SQL_IDS_H

#include "sql.h"
#include "zchess/base/section.h"
#include "zchess/store/ids.h"

/* The first column of every row. */
struct ids sql_ids(struct store *store, const char *sql, const struct sql_value *values);

/* The text to bind at `place` in the condition below. The caller frees it. */
struct buf sql_section_set(const struct section_names *sections);
#define IN_SECTION_SET(place) "instr(" place ", ' ' || section || ' ')"

#endif
