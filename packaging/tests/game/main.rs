use astar::{Grid, Moves, Query, Rect};

fn main() -> Result<(), astar::Error> {
    let grid = Grid::new(Rect::new(0, 0, 3, 2), &[1, 0, 1, 1, 1, 1], Moves::Four)?;
    let mut path = Vec::new();
    let info = grid.find_path(&Query::new((0, 0), (2, 0)), &mut path)?;
    println!("{} points, cost {}", path.len(), info.cost);
    Ok(())
}
