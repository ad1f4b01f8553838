fn add_status(frame: &mut Frame, headquarters: &Headquarters) {
    frame.status("ships", headquarters.others().len());
    frame.status("finished", headquarters.finished_count());
    let lap_counts = headquarters
        .others()
        .iter()
        .map(|craft| craft.pilot.lap_count());
    frame.status("laps", lap_counts.sum::<usize>());
    if headquarters.others().is_empty() && headquarters.finished_count() > 0 {
        frame.say("Every ship has finished. Press Enter to fly again");
    }
}
