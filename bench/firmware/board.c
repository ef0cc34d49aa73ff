#include "board.h"

/* NOLINTNEXTLINE(performance-no-int-to-ptr): registers have fixed addresses. */
#define REGISTER(address) (*(volatile uint32_t *)(address))

#if defined(__riscv)

#define READ_STACK_POINTER "mv %0, sp"

static void start_counter(void) {}

static uint32_t read_counter(void)
{
    uint32_t retired;
    __asm__ volatile(".insn i 0x73, 2, %0, x0, -1278" : "=r"(retired)); /* csrr minstret */
    return retired;
}

#elif defined(__ARM_ARCH_6M__)

#define READ_STACK_POINTER "mov %0, sp"

/* The nRF51's TIMER0 ticks every 62.5 ns, and an instruction takes 64. */
static void start_counter(void)
{
    REGISTER(0x40008508) = 3; /* 32 bits */
    REGISTER(0x40008510) = 0; /* no prescaler */
    REGISTER(0x4000800C) = 1; /* clear */
    REGISTER(0x40008000) = 1; /* start */
}

static uint32_t read_counter(void)
{
    REGISTER(0x40008040) = 1; /* capture */
    return REGISTER(0x40008540) * 125 / 128;
}

#else

#define READ_STACK_POINTER "mov %0, sp"

/* The MPS2's timer 0 counts down every 40 ns, and an instruction takes 64. */
static void start_counter(void)
{
    REGISTER(0x40000008) = UINT32_MAX; /* reload */
    REGISTER(0x40000000) = 1;          /* enable */
}

static uint32_t read_counter(void) { return ~REGISTER(0x40000004) * 5 / 8; }

#endif

/* Paints the stack below this frame, and sees how deep the work wore the paint away. */
cost measure(void (*work)(void))
{
    enum { PAINTED_WORDS = 1024, PAINT = 0x5AFEC0DE };
    volatile uint32_t *top;
    __asm__ volatile(READ_STACK_POINTER : "=r"(top));
    volatile uint32_t *word = top;
    while (word > top - PAINTED_WORDS) *--word = PAINT;

    start_counter();
    uint32_t before = read_counter();
    work();
    uint32_t instructions = read_counter() - before;

    while (word < top && *word == PAINT) word++;
    return (cost){instructions, (uint32_t)(top - word) * sizeof *word};
}
