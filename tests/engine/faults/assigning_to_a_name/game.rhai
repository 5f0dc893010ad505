game(#{ name: "tiny" });
const TOLL = 3;
fn fee() { 1 }
fn raise() { TOLL += 1; }
fn waive() { fee = 0; }
