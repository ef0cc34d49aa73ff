# Static libraries for 64-bit Windows, through the clang-cl beside this file.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER ${CMAKE_CURRENT_LIST_DIR}/clang-cl)
set(CMAKE_AR llvm-lib)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Microsoft's runtime is not here, so no object may ask for it or for its stack cookies.
set(CMAKE_C_FLAGS_INIT "/Zl /GS-")
set(CMAKE_MSVC_RUNTIME_LIBRARY "")
