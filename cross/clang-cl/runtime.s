# What code in MSVC's ABI wants from Microsoft's runtime, for linking it with MinGW's.
    .globl __chkstk, _fltused
    .text
__chkstk:
    jmp ___chkstk_ms
    .data
_fltused:
    .long 1
