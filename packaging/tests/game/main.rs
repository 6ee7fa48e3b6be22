use astar::{Crowd, CrowdMode, Grid, Moves, Order, Position, Query, Rect, Unit};

fn main() -> Result<(), astar::Error> {
    let grid = Grid::new(Rect::new(0, 0, 3, 2), &[1, 0, 1, 1, 1, 1], Moves::Four)?;
    let mut path = Vec::new();
    let info = grid.find_path(&Query::new((0, 0), (2, 0)), &mut path)?;
    println!("{} points, cost {}", path.len(), info.cost);

    let mut crowd = Crowd::new(&grid, CrowdMode::Free)?;
    let unit = crowd.add(&Unit::new((0.5, 0.5), 0.25, 0.4))?;
    crowd.order(&[unit], Order::to((2.5, 0.5)))?;
    for _ in 0..99 {
        crowd.step()?;
    }
    assert_eq!(crowd.state(unit)?.position, Position::new(2.5, 0.5));
    Ok(())
}
