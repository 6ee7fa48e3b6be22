//! A crowd on a map, with the checks that hold for every tick.

use astar::{
    Crowd, CrowdMode, Grid, Moves, Order, Outcome, Point, Position, Rect, Rules, Unit, UnitId, UnitState, Wrap,
};

pub const MODES: [CrowdMode; 2] = [CrowdMode::Free, CrowdMode::Tiles];

pub fn centre(x: i32, y: i32) -> Position {
    Position::centre((x, y), 1)
}

pub fn distance(one: Position, other: Position) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}

pub struct Actor {
    pub id: UnitId,
    pub unit: Unit,
    pub state: UnitState,
    /// It has been in a wall, or in another unit, ever since the test put it there.
    is_excused: bool,
}

pub struct Stage {
    pub grid: Grid,
    pub crowd: Crowd,
    pub mode: CrowdMode,
    pub moves: Moves,
    pub actors: Vec<Actor>,
    pub wrap: Wrap,
    /// Links let units jump.
    pub has_jumps: bool,
}

impl Stage {
    pub fn on(grid: Grid, moves: Moves, mode: CrowdMode) -> Self {
        let crowd = Crowd::new(&grid, mode).unwrap();
        Self { crowd, grid, mode, moves, actors: Vec::new(), wrap: Wrap::NONE, has_jumps: false }
    }

    pub fn new(bounds: Rect, cells: &[u8], moves: Moves, wrap: Wrap, mode: CrowdMode) -> Self {
        Self {
            wrap,
            ..Self::on(Grid::new(bounds, cells, Rules { moves, wrap, ..Rules::default() }).unwrap(), moves, mode)
        }
    }

    /// The short way round, if the map wraps.
    pub fn distance(&self, one: Position, other: Position) -> f64 {
        let Rect { width, height, .. } = self.grid.bounds();
        let short =
            |along: f64, wraps, round: i32| if wraps { along.abs().min(f64::from(round) - along.abs()) } else { along };
        short(one.x - other.x, self.wrap.x, width).hypot(short(one.y - other.y, self.wrap.y, height))
    }

    /// `/` parts the rows, `#` is a wall, a digit is its cost, and anything else costs 1.
    pub fn drawn(picture: &str, mode: CrowdMode) -> Self {
        let value = |symbol: char| if symbol == '#' { 0 } else { symbol.to_digit(10).unwrap_or(1) as u8 };
        let cells: Vec<u8> = picture.chars().filter(|&symbol| symbol != '/').map(value).collect();
        let height = picture.split('/').count();
        let moves = if mode == CrowdMode::Free { Moves::Eight } else { Moves::Four };
        let bounds = Rect::new(0, 0, (cells.len() / height) as i32, height as i32);
        Self::new(bounds, &cells, moves, Wrap::NONE, mode)
    }

    pub fn open(width: usize, height: usize, mode: CrowdMode) -> Self {
        Self::drawn(&vec![".".repeat(width); height].join("/"), mode)
    }

    /// Six units at the end of a corridor, who are sent to stand there the other way round.
    pub fn dead_end(mode: CrowdMode) -> Self {
        let side = "......############";
        let mut stage = Self::drawn(&[side, side, "..................", side, side].join("/"), mode);
        for index in 0..6 {
            let id = stage.add(12 + index, 2);
            stage.send(&[id], 17 - index, 2);
        }
        stage
    }

    pub fn build(&mut self, area: Rect, value: u8) {
        self.grid.set_cells(area, &vec![value; (area.width * area.height) as usize]).unwrap();
        for index in 0..self.actors.len() {
            self.actors[index].is_excused |= self.is_in_a_wall(&self.actors[index], &self.actors[index].state);
        }
    }

    pub fn enlist(&mut self, unit: Unit) -> UnitId {
        let id = self.crowd.add(&unit).unwrap();
        self.actors.push(Actor { id, unit, state: self.crowd.state(id).unwrap(), is_excused: true });
        id
    }

    pub fn add(&mut self, x: i32, y: i32) -> UnitId {
        self.enlist(Unit::new(centre(x, y), 0.2, 0.4))
    }

    /// A unit on each cell of the area.
    pub fn squad(&mut self, area: Rect) -> Vec<UnitId> {
        (0..area.width * area.height)
            .map(|index| self.add(area.x + index % area.width, area.y + index / area.width))
            .collect()
    }

    pub fn send(&mut self, ids: &[UnitId], x: i32, y: i32) {
        self.crowd.order(ids, Order::to(centre(x, y))).unwrap();
    }

    pub fn state(&self, id: UnitId) -> UnitState {
        self.crowd.state(id).unwrap()
    }

    pub fn states(&self) -> Vec<UnitState> {
        self.actors.iter().map(|actor| self.state(actor.id)).collect()
    }

    /// Takes note of what the test has done to the units behind the stage's back.
    pub fn catch_up(&mut self) {
        self.actors.retain(|actor| self.crowd.contains(actor.id));
        for actor in &mut self.actors {
            let state = self.crowd.state(actor.id).unwrap();
            (actor.is_excused, actor.state) = (actor.is_excused || state.position != actor.state.position, state);
        }
    }

    #[track_caller]
    pub fn assert_at(&self, id: UnitId, x: i32, y: i32) {
        let state = self.state(id);
        assert!(
            state.status == Outcome::Found && self.distance(state.position, centre(x, y)) <= 0.26,
            "{:?}: {state:?}",
            self.mode
        );
    }

    /// Tells whether any unit is under way or has moved.
    pub fn step(&mut self) -> bool {
        self.crowd.step().unwrap();
        let (states, mut is_astir) = (self.states(), false);
        for (index, (actor, state)) in self.actors.iter().zip(&states).enumerate() {
            let moved = self.distance(actor.state.position, state.position);
            is_astir |= moved > 0.0 || state.status == Outcome::InProgress;
            let is_square =
                matches!(self.moves, Moves::Four | Moves::Eight | Moves::EightCutCorners | Moves::EightSqueeze);
            let most = actor.unit.speed * if self.mode == CrowdMode::Free { 1.5 } else { 1.0 } + 0.001;
            assert!(moved <= most || self.has_jumps || !is_square, "too fast: {:?} to {state:?}", actor.state);
            assert!(actor.is_excused || !self.is_in_a_wall(actor, state), "in a wall: {state:?}");
            for (other, theirs) in self.actors.iter().zip(&states).take(index) {
                let was_apart = !self.overlap([actor, other], [&actor.state, &other.state]);
                let is_excused = self.mode == CrowdMode::Free && !was_apart;
                assert!(
                    is_excused || !self.overlap([actor, other], [state, theirs]),
                    "overlap: {state:?} and {theirs:?}"
                );
            }
        }
        for (index, state) in states.into_iter().enumerate() {
            let is_in_a_wall = self.is_in_a_wall(&self.actors[index], &state);
            let actor = &mut self.actors[index];
            // One that is stepping into a new wall may have to finish that step.
            (actor.state, actor.is_excused) = (state, actor.is_excused && is_in_a_wall);
        }
        is_astir
    }

    fn overlap(&self, [one, other]: [&Actor; 2], [here, there]: [&UnitState; 2]) -> bool {
        let gap = self.distance(here.position, there.position);
        match (self.mode, self.moves) {
            (CrowdMode::Free, _) => gap < 0.8 * (one.unit.radius + other.unit.radius),
            (_, Moves::Hex(_) | Moves::Staggered(_) | Moves::StaggeredCorners(_)) => {
                here.next == there.next || here.cell == there.cell
            }
            _ => gap < 0.7 || here.next == there.next,
        }
    }

    pub fn is_wall(&self, point: Point) -> bool {
        let (Rect { x, y, width, height }, mut value) = (self.grid.bounds(), [0]);
        let fold = |at: i32, first: i32, wraps, round| if wraps { first + (at - first).rem_euclid(round) } else { at };
        let point = Point::new(fold(point.x, x, self.wrap.x, width), fold(point.y, y, self.wrap.y, height));
        self.grid.get_cells(point, &mut value).is_err() || value == [0]
    }

    fn is_in_a_wall(&self, actor: &Actor, state: &UnitState) -> bool {
        if self.mode == CrowdMode::Tiles {
            return self.is_wall(state.cell) || self.is_wall(state.next);
        }
        let (Position { x, y }, radius) = (state.position, actor.unit.radius - 0.001);
        let span = |at: f64| (at - radius).floor() as i32..=(at + radius).floor() as i32;
        let gap = |at: f64, cell: i32| at - at.clamp(cell.into(), (cell + 1).into());
        span(y).any(|row| {
            span(x).any(|column| gap(x, column).hypot(gap(y, row)) < radius && self.is_wall(Point::new(column, row)))
        })
    }

    pub fn run(&mut self, ticks: usize) {
        for _ in 0..ticks {
            self.step();
        }
    }

    /// Runs until all have stood still for a while. Gives the last tick in which one moved.
    #[track_caller]
    pub fn settle(&mut self, limit: usize) -> usize {
        let mut last = 0;
        for tick in 1..=limit + 60 {
            if self.step() {
                last = tick;
            } else if tick == last + 60 {
                return last;
            }
        }
        let astir: Vec<_> = self.states().into_iter().filter(|state| state.status == Outcome::InProgress).collect();
        panic!("{:?}: not at rest after {limit} ticks: {astir:?}", self.mode);
    }
}
