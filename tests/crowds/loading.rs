//! What must hold for any bytes that are loaded as a crowd. The fuzzer uses it too.

use astar::{Crowd, Error, Order};

/// Appends a right checksum. The bytes are then refused, or give a crowd that can be played, saved and loaded again.
pub fn load_with_checksum(crowd: &mut Crowd, bytes: &[u8]) -> bool {
    if let Err(error) = crowd.load(&[bytes, &crc32fast::hash(bytes).to_le_bytes()].concat()) {
        assert!(matches!(error, Error::Corrupt | Error::NewerFormat | Error::InvalidArgument), "{error:?}");
        return false;
    }
    let mut ids = Vec::new();
    for tick in 0..20 {
        crowd.step().unwrap();
        crowd.near((0.5, 0.5), 100.0, &mut ids).unwrap();
        assert!(ids.iter().all(|&id| crowd.state(id).is_ok()));
        if tick == 15 {
            crowd.order(&ids, Order::to((0.5, 0.5))).unwrap();
        }
    }
    let saved = crowd.save().unwrap();
    crowd.load(&saved).unwrap();
    true
}
