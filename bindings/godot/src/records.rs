//! Lists of small records, as scripts get them.

use godot::prelude::*;

/// A dictionary for each row. The keys are made once, since a string costs more to make than to insert.
pub fn records<const N: usize>(keys: [&str; N], rows: impl Iterator<Item = [Variant; N]>) -> Array<VarDictionary> {
    let keys = keys.map(|key| key.to_variant());
    let record = |row: [Variant; N]| {
        let mut record = VarDictionary::new();
        for (key, value) in keys.iter().zip(&row) {
            record.set(key, value);
        }
        record
    };
    rows.map(record).collect()
}
