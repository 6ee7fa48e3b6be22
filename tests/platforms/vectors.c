// Names the widest vector instructions that the library finds on this x86 processor, real or emulated.
#include <stdio.h>

#define HAS(feature) __builtin_cpu_supports(feature)

int main(void) {
    // The library takes AVX-512 only with the extensions of Ice Lake.
    if (HAS("avx512vbmi2") && HAS("avx512bitalg") && HAS("avx512ifma") && HAS("gfni")) {
        puts("AVX-512");
    } else if (HAS("avx2") && HAS("bmi2") && HAS("fma")) {
        puts("AVX2");
    } else {
        puts("SSE2");
    }
    return 0;
}
