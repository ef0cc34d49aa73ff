/* Comes before every file, to make MinGW's headers fit a compiler that is not gcc. */
#pragma clang system_header

#define __USE_MINGW_ANSI_STDIO 0
#define _INC_SETJMP /* its declarations clash with those of intrin.h */
typedef int jmp_buf[64];

#include <_mingw.h>
#undef __attribute__ /* which that defines away, and the intrinsics need */

/* Its own __declspecs come where MSVC's dialect takes none. */
#define __MINGW_ATTRIB_NORETURN __attribute__((noreturn))
#define __MINGW_ATTRIB_DEPRECATED
