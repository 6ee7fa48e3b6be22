//! Any bytes as a save. They get a right checksum, so that the fuzzer comes past it.

#![no_main]

#[path = "../tests/api/saves/loading.rs"]
mod loading;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = loading::load_with_checksum(bytes);
});
