# Simulated time: lets one node work. See docs/architecture.md.
builtin_interfaces/Time now   # the simulated time
string[] deliveries           # the channel of each input to handle, in order
