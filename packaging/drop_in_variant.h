
/* This file is the backend of four lanes, and the files of the wider ones include it. Each is empty
 * on a CPU that lacks its backend. */
#if defined(GRAZE_WIDE_BACKEND) && defined(GRAZE_HAS_SSE2)
#define GRAZE_VARIANT GRAZE_WIDE_BACKEND
#elif !defined(GRAZE_WIDE_BACKEND) && defined(GRAZE_FOUR_LANES)
#define GRAZE_VARIANT GRAZE_FOUR_LANES
#endif
