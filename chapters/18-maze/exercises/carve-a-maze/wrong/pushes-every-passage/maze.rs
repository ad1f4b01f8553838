/// Wrong: it also pushes the passages that lead to rooms that are already open.
fn enter_room(map: &mut Map, room: Pos, frontier: &mut Vec<Passage>) {
    open_cell(map, room);
    frontier.extend(list_passages(map, room));
}
