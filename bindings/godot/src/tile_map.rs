//! Cell values from the tiles of a `TileMapLayer`.

use std::collections::HashMap;

use godot::prelude::*;

use crate::arguments::object;
use crate::failure::{Failure, Result};
use crate::layout::{Layout, Tiling};

/// The layout of a layer's used rectangle, and the values over its bounds.
pub fn read(layer: &Variant, wall_data: &GString, cost_data: &GString) -> Result<(Layout, Vec<u8>)> {
    let mut layer = object(layer, "TileMapLayer")?;
    let mut tile_set =
        layer.get("tile_set").try_to().map_err(|_| Failure::invalid("the TileMapLayer has no tile_set"))?;
    let (wall, cost) = (data_layer(&mut tile_set, wall_data)?, data_layer(&mut tile_set, cost_data)?);
    let used: Array<Vector2i> = layer.call("get_used_cells", &[]).to();
    if used.is_empty() {
        return Err(Failure::invalid("the TileMapLayer has no tiles"));
    }
    let layout = Layout::new(Tiling::of(&tile_set), layer.call("get_used_rect", &[]).to())?;

    let get_tile_data = StringName::from("get_cell_tile_data");
    let mut known = HashMap::new();
    let mut value_at = |cell: Vector2i| {
        // A scene tile has no data.
        let Ok(mut tile) = layer.call(&get_tile_data, vslice![cell]).try_to::<Gd<Object>>() else { return Ok(1) };
        if let Some(&value) = known.get(&tile.instance_id()) {
            return Ok(value);
        }
        let mut data = |id: Option<i64>| id.map(|id| tile.call("get_custom_data_by_layer_id", vslice![id]));
        let (wall, cost) = (data(wall).unwrap_or_default(), data(cost).unwrap_or_default());
        let refuse = |name: &GString, value: &Variant, wanted: &str| {
            Failure::invalid(format!("the tile at {cell} has {name} = {value}, which must be {wanted}"))
        };
        let value = if is_wall(&wall).ok_or_else(|| refuse(wall_data, &wall, "a bool or an int"))? {
            0
        } else {
            whole_cost(&cost).ok_or_else(|| refuse(cost_data, &cost, "a whole number up to 255"))?
        };
        known.insert(tile.instance_id(), value);
        Ok::<_, Failure>(value)
    };
    let values = layout.scatter(used.iter_shared().map(|cell| Ok((layout.point(cell)?, value_at(cell)?))))?;
    Ok((layout, values))
}

/// The index of a custom data layer, unless its name is empty.
fn data_layer(tile_set: &mut Gd<Object>, name: &GString) -> Result<Option<i64>> {
    if name.is_empty() {
        return Ok(None);
    }
    let id = tile_set.call("get_custom_data_layer_by_name", vslice![*name]).to();
    if id >= 0 {
        return Ok(Some(id));
    }
    let count: i64 = tile_set.call("get_custom_data_layers_count", &[]).to();
    let names: PackedStringArray =
        (0..count).map(|id| tile_set.call("get_custom_data_layer_name", vslice![id]).to::<GString>()).collect();
    Err(Failure::invalid(format!("the TileSet has no custom data layer \"{name}\"; it has {}", names.to_variant())))
}

fn is_wall(data: &Variant) -> Option<bool> {
    matches!(data.get_type(), VariantType::NIL | VariantType::BOOL | VariantType::INT).then(|| data.booleanize())
}

/// A tile whose cost was never painted holds 0, or null, and costs 1.
fn whole_cost(data: &Variant) -> Option<u8> {
    let cost = match data.get_type() {
        VariantType::NIL => 0,
        VariantType::INT => data.to(),
        VariantType::FLOAT if data.to::<f64>().fract() == 0.0 => data.try_to_relaxed::<i64>().ok()?,
        _ => return None,
    };
    Some(u8::try_from(cost).ok()?.max(1))
}
