//! An `Array[Vector2i]` property that also takes an untyped array, as the engine's own typed properties do.

use godot::builtin::AnyArray;
use godot::meta::shape::GodotShape;
use godot::prelude::*;

use crate::arguments::elements;
use crate::failure::Result;

#[derive(Default)]
pub struct CellList(pub Array<Vector2i>);

impl CellList {
    pub fn copy(array: &AnyArray) -> Result<Self> {
        Ok(Self(elements(array, "Vector2i")?.as_slice().into()))
    }
}

impl GodotConvert for CellList {
    type Via = AnyArray;

    fn godot_shape() -> GodotShape {
        Array::<Vector2i>::godot_shape()
    }
}

impl Var for CellList {
    type PubType = AnyArray;

    fn var_get(list: &Self) -> AnyArray {
        list.0.clone().upcast_any_array()
    }

    fn var_set(list: &mut Self, array: AnyArray) {
        match Self::copy(&array) {
            Ok(copy) => *list = copy,
            Err(failure) => failure.report_as(()),
        }
    }

    fn var_pub_get(list: &Self) -> AnyArray {
        Self::var_get(list)
    }

    fn var_pub_set(list: &mut Self, array: AnyArray) {
        Self::var_set(list, array);
    }
}
