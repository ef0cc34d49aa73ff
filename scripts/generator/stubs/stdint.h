/* Stands in for the system's header: the parser need only know that these are types. */
typedef int int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t;
