/* Stands in for the system's header, as stdint.h does. */
typedef int size_t;
#define NULL 0
