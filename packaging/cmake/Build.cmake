# Defines astar_cargo, which runs cargo and puts the libraries into ${sdk}.

set(crate_types staticlib)
set(rustc_flags "")
if(shared_library)
  set(crate_types staticlib,cdylib)
  # Without a name of its own, programs would look for the library where it was built.
  if(triples MATCHES "-apple-")
    list(APPEND rustc_flags -Clink-arg=-Wl,-install_name,@rpath/libastar.dylib)
  elseif(NOT triples MATCHES "-windows-")
    list(APPEND rustc_flags -Clink-arg=-Wl,-soname,libastar.so)
  endif()
  # On Apple's systems and for MSVC, rustc finds the linker itself.
  if(CMAKE_CROSSCOMPILING AND NOT triples MATCHES "-apple-|-msvc")
    list(APPEND rustc_flags "-Clinker=${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
      list(APPEND rustc_flags "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
    if(CMAKE_SYSROOT)
      list(APPEND rustc_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
    endif()
  endif()
endif()

set(cargo_flags "")
if(rust_version VERSION_LESS 1.89)
  message(STATUS "Rust ${rust_version} builds astar without SIMD: the same paths, but slower than with 1.89 or newer")
  list(APPEND cargo_flags --no-default-features)
endif()

# Emscripten has two kinds of exceptions, and a game has one or neither, so the library must use none. Rust's prebuilt
# arithmetic routines use them even if panics abort. So only astar's own object is kept, and Emscripten's routines serve.
if(triples MATCHES "-emscripten")
  set(own_object "${ASTAR_CARGO_TARGET_DIR}/${triples}/release/astar.o")
  list(APPEND cargo_flags --config "profile.release.panic='abort'")
  list(APPEND rustc_flags "--emit=obj=${own_object}")
  if(EMSCRIPTEN)
    set(ASTAR_WASM_AR "${CMAKE_AR}")
  endif()
  find_program(ASTAR_WASM_AR llvm-ar HINTS "${rust_tools}")
  if(NOT ASTAR_WASM_AR)
    message(FATAL_ERROR "Without Emscripten's toolchain file, astar needs llvm-ar: `rustup component add llvm-tools`")
  endif()
endif()

set(environment "RUSTC=${ASTAR_RUSTC}")
if(CMAKE_HOST_APPLE)
  # Xcode points these at the target's SDK, where cargo's build scripts would not link.
  list(APPEND environment --unset=SDKROOT "PATH=$ENV{PATH}")
endif()

# Link-time optimisation hides Rust's standard library but for a few symbols, which any other Rust library in the
# program defines too. These edits make them yield. They also drop LLVM bitcode, which older tools stumble on.
set(edits "")
if(triples MATCHES "^wasm|-windows-")
  # objcopy cannot edit these.
elseif(NOT rust_objcopy)
  message(STATUS "This Rust has no rust-objcopy, so astar may not link beside a second Rust static library")
else()
  set(edits --wildcard --weaken-symbol=*rust_eh_personality --weaken-symbol=*3std*)
  if(triples MATCHES "-apple-")
    list(APPEND edits --remove-section=__LLVM,*)
  else()
    list(APPEND edits --remove-section=.llvmbc --remove-section=.llvmcmd)
  endif()
endif()

set(commands "")
set(products "")
foreach(triple IN LISTS triples)
  list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E env ${environment}
    "${ASTAR_CARGO}" rustc --release --locked --lib --crate-type ${crate_types} ${cargo_flags}
    --target ${triple} --target-dir "${ASTAR_CARGO_TARGET_DIR}" -- ${rustc_flags})
endforeach()

foreach(library IN ITEMS ${static_library} ${shared_library} ${import_library})
  get_filename_component(name ${library} NAME)
  get_filename_component(folder "${sdk}/${library}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  set(slices "")
  foreach(triple IN LISTS triples)
    set(built "${ASTAR_CARGO_TARGET_DIR}/${triple}/release/${name}")
    set(edited "${PROJECT_BINARY_DIR}/${triple}-${name}")
    if(triple MATCHES "-emscripten")
      list(APPEND commands COMMAND "${ASTAR_WASM_AR}" rcs "${edited}" "${own_object}")
      set(built "${edited}")
    elseif(edits AND library STREQUAL static_library)
      list(APPEND commands COMMAND ${rust_objcopy} ${edits} "${built}" "${edited}")
      set(built "${edited}")
    endif()
    list(APPEND slices "${built}")
  endforeach()
  if(NOT slices STREQUAL built)
    find_program(ASTAR_LIPO NAMES lipo llvm-lipo NO_CMAKE_FIND_ROOT_PATH)
    set(built "${PROJECT_BINARY_DIR}/universal-${name}")
    list(APPEND commands COMMAND "${ASTAR_LIPO}" -create ${slices} -output "${built}")
  endif()
  # An unchanged library keeps its time, so nothing is linked again.
  list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}" "${sdk}/${library}")
  list(APPEND products "${sdk}/${library}")
endforeach()

add_custom_target(astar_cargo ALL ${commands} BYPRODUCTS ${products} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building astar for ${triples}" USES_TERMINAL VERBATIM)
