fn draw_status(frame: &mut Frame, world: &World) {
    frame.status("keys", world.key_count);
    frame.status("hp", world.entities[PLAYER].health.0);
    frame.hidden_status("monsters", format_monster_health(&world.entities));
    report_events(frame, &world.events);
    frame.status("armour", world.entities[PLAYER].armour);
    if world.is_game_over() {
        frame.state = State::Dead;
        frame.say("Press Enter to play again");
    }
}
