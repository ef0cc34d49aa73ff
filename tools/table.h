#ifndef TOOLS_TABLE_H
#define TOOLS_TABLE_H

#include "tools/job.h"

/* Prints the job's hits as CSV, sorted by (a, b); neighbours keep their order. Write errors are
 * left on the stream. */
graze_status table_print(FILE *out, const job *work);

#endif
