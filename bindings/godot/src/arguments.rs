//! Checked conversions of GDScript's values.

use godot::builtin::AnyArray;
use godot::meta::GodotImmutable;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;

use crate::failure::{Failure, Result};

/// The elements of an array, typed or not, which must all be of the class `name`.
pub fn elements<T: FromGodot>(array: &AnyArray, name: &str) -> Result<Vec<T>> {
    let convert = |item: Variant| item.try_to().map_err(|_| Failure::invalid(format!("{item} in an array of {name}")));
    array.iter_shared().map(convert).collect()
}

/// A live object of the engine's class `name`. A variant can tell that its object was freed; a typed argument cannot.
pub fn object(value: &Variant, name: &str) -> Result<Gd<Object>> {
    let object = value.try_to::<Gd<Object>>().ok().filter(|object| object.is_class(name));
    object.ok_or_else(|| Failure::invalid(format!("expected a {name}, but got {value}")))
}

/// Narrows one of GDScript's integers.
pub fn narrow<T: TryFrom<i64>>(number: i64, name: &str) -> Result<T> {
    T::try_from(number).map_err(|_| Failure::invalid(format!("{number} is out of range for {name}")))
}

/// A whole number. A typed argument would make 0 of 0.5 and 1 of `true`: a wall of a road, and a road of a wall.
pub fn whole<T: TryFrom<i64>>(value: &Variant, name: &str) -> Result<T> {
    let number = match value.get_type() {
        VariantType::INT => Some(value.to()),
        VariantType::FLOAT if value.to::<f64>().fract() == 0.0 => value.try_to_relaxed().ok(),
        _ => None,
    };
    narrow(number.ok_or_else(|| Failure::invalid(format!("{name} must be a whole number, not {value}")))?, name)
}

/// An array of bytes, as the script gave it. A typed argument would wrap 256 round to 0.
#[derive(Clone, Debug, Default)]
pub struct Bytes(Variant);

impl Bytes {
    pub fn get(&self, name: &str) -> Result<PackedByteArray> {
        let array: AnyArray = match self.0.get_type() {
            VariantType::NIL => return Ok(PackedByteArray::new()),
            VariantType::PACKED_BYTE_ARRAY => return Ok(self.0.to()),
            VariantType::ARRAY => self.0.to(),
            _ => match self.0.try_to_relaxed::<VarArray>() {
                Ok(unpacked) => unpacked.upcast_any_array(),
                Err(_) => return Err(Failure::invalid(format!("expected an array, but got {}", self.0))),
            },
        };
        array.iter_shared().map(|item| whole::<u8>(&item, name)).collect()
    }
}

// SAFETY: the trait is there so that calls may share a default value. The only one that this crate can name is null.
unsafe impl GodotImmutable for Bytes {}

impl GodotConvert for Bytes {
    type Via = Variant;

    fn godot_shape() -> GodotShape {
        Variant::godot_shape()
    }
}

impl FromGodot for Bytes {
    fn try_from_godot(value: Variant) -> std::result::Result<Self, ConvertError> {
        Ok(Self(value))
    }
}

impl ToGodot for Bytes {
    type Pass = ByValue;

    fn to_godot(&self) -> Variant {
        self.0.clone()
    }
}

/// A count or index as one of GDScript's integers.
pub fn integer(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

/// An object argument that may be left out. The `godot` crate gives no default to a bare `Option<Gd<T>>`.
#[derive(Debug)]
pub struct Optional<T: GodotClass>(Option<Gd<T>>);

impl<T: GodotClass> Optional<T> {
    pub const NULL: Self = Self(None);

    pub fn get(self) -> Option<Gd<T>> {
        self.0
    }
}

// SAFETY: the trait is there so that calls may share a default value. The only one that this crate can name is `NULL`.
unsafe impl<T: GodotClass> GodotImmutable for Optional<T> {}

impl<T: GodotClass> Clone for Optional<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: GodotClass> GodotConvert for Optional<T> {
    type Via = Option<Gd<T>>;

    fn godot_shape() -> GodotShape {
        Self::Via::godot_shape()
    }
}

impl<T: GodotClass> FromGodot for Optional<T> {
    fn try_from_godot(object: Self::Via) -> std::result::Result<Self, ConvertError> {
        Ok(Self(object))
    }
}

impl<T: GodotClass> ToGodot for Optional<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> Self::Via {
        self.0.clone()
    }
}
