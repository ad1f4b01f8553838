impl Headquarters {
    fn remove_finished(&mut self) {}
}
