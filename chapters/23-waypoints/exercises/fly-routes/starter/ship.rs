impl Ship {
    /// Executes commands from the queue for as long as the ship is ready.
    pub fn execute_commands(&mut self) {}
}
