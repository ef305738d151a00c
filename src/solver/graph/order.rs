//! Sorting a graph's positions, in time linear in its size.

/// Every position, each after all of its options. Fails with the positions of a cycle, in order.
pub fn from_the_end(options: &[Vec<usize>]) -> Result<Vec<usize>, Vec<usize>> {
    let mut sources = vec![Vec::new(); options.len()];
    for (from, own) in options.iter().enumerate() {
        own.iter().for_each(|&to| sources[to].push(from));
    }
    // How many options of each position are not yet in the order.
    let mut waiting: Vec<usize> = options.iter().map(Vec::len).collect();
    let mut order: Vec<usize> = (0..options.len()).filter(|&it| waiting[it] == 0).collect();
    let mut next = 0;
    while let Some(&placed) = order.get(next) {
        for &from in &sources[placed] {
            waiting[from] -= 1;
            order.extend((waiting[from] == 0).then_some(from));
        }
        next += 1;
    }
    match waiting.iter().position(|&count| count > 0) {
        Some(start) => Err(cycle_after(start, options, &waiting)),
        None => Ok(order),
    }
}

/// A position that waits has an option that waits, so following those must come round.
fn cycle_after(start: usize, options: &[Vec<usize>], waiting: &[usize]) -> Vec<usize> {
    let (mut path, mut places, mut here) = (Vec::new(), vec![None; options.len()], start);
    loop {
        if let Some(place) = places[here] {
            return path.split_off(place);
        }
        places[here] = Some(path.len());
        path.push(here);
        here = options[here].iter().copied().find(|&to| waiting[to] > 0).unwrap_or(here);
    }
}
