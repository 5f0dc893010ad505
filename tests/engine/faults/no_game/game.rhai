command("wait", "Wait").runs(|game| ());
