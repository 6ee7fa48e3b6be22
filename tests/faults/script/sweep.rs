//! Interrupts a call at one place after another.

use fastrand::Rng;

use super::{Call, Setting, play};

/// What a function needs before it has work to do.
fn prerequisites(function: &str) -> &'static [&'static str] {
    match function {
        "free" => &["share"],
        "remove_link" | "get_links" => &["set_link"],
        "check_path" => &["find_path"],
        "field_update" => &["field_create", "set_cells"],
        "search_path" | "search_open" | "search_closed" => &["search_create", "search_step"],
        _ if function.starts_with("search_") && function != "search_create" => &["search_create"],
        _ if function.starts_with("field_") && function != "field_create" => &["field_create"],
        _ => &[],
    }
}

/// Plays a script with a random history and then one call to `function`, once for each length of fuse that blows in
/// that call. Then come questions to every handle, the call again, and the questions again.
///
/// `longer` gives the next length. Tells whether any fuse blew.
pub fn sweep(setting: Setting, function: &'static str, seed: u64, longer: fn(u32) -> u32) -> bool {
    let mut random = Rng::with_seed(seed);
    let mut history = vec!["share", "set_exits", "set_link", "set_edge", "set_cells", "set_cells", "find_path", "bake"];
    history.extend(["field_create", "search_create"]);
    history.retain(|_| random.u8(..3) == 0);
    let mut draw = |function, handle| Call::new(function, handle, random.u32(..));
    let before = ["create"].iter().chain(&history).chain(prerequisites(function));
    let before: Vec<_> = before.map(|function| draw(function, 0)).collect();
    let questions =
        ["get_cells", "save", "is_baked", "bake_progress", "find_path", "field_read", "search_step", "search_path"];
    let mut questions = questions.map(|function| draw(function, 0)).to_vec();
    questions.extend([draw("find_path", 1), draw("is_reachable", 1)]);
    let call = draw(function, 0);

    let blows = |&fuse: &u32| {
        let script = [&before, &[Call { fuse, ..call }][..], &questions, &[call], &questions].concat();
        play(setting, &script).is_some()
    };
    std::iter::successors(Some(1), |&fuse| Some(longer(fuse))).take_while(blows).count() > 0
}
