pub fn run((): ()) {}
