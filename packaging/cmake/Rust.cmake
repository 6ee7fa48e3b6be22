# Finds the Rust toolchain. Sets ASTAR_CARGO, ASTAR_RUSTC, rust_host, rust_version and the command rust_objcopy.

# An IDE's PATH often lacks rustup's folder.
find_program(ASTAR_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
get_filename_component(beside_cargo "${ASTAR_CARGO}" DIRECTORY)
find_program(ASTAR_RUSTC rustc HINTS "${beside_cargo}" NO_CMAKE_FIND_ROOT_PATH)
if(NOT ASTAR_CARGO OR NOT ASTAR_RUSTC)
  message(FATAL_ERROR "astar is built with Rust 1.85 or newer, which was not found. Install it, or set ASTAR_CARGO.")
endif()

function(astar_ask_rustc answer)
  execute_process(COMMAND "${ASTAR_RUSTC}" ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE error OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(failed)
    message(FATAL_ERROR "astar could not run ${ASTAR_RUSTC}: ${failed}\n${error}")
  endif()
  set(${answer} "${output}" PARENT_SCOPE)
endfunction()

astar_ask_rustc(about_rust -vV)
string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" rust_host "${about_rust}")
string(REGEX REPLACE ".*release: ([0-9.]+).*" "\\1" rust_version "${about_rust}")
astar_ask_rustc(rust_sysroot --print sysroot)
file(TO_CMAKE_PATH "${rust_sysroot}" rust_sysroot)
set(rust_tools "${rust_sysroot}/lib/rustlib/${rust_host}/bin")
file(GLOB rust_objcopy "${rust_tools}/rust-objcopy" "${rust_tools}/rust-objcopy.exe")
if(rust_objcopy)
  # It does not find the toolchain's LLVM library by itself.
  list(INSERT rust_objcopy 0 "${CMAKE_COMMAND}" -E env
    "LD_LIBRARY_PATH=${rust_sysroot}/lib" "DYLD_FALLBACK_LIBRARY_PATH=${rust_sysroot}/lib")
endif()
