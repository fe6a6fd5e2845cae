// Prints the rounds a CPU second of npm's simulator, with the settings given as JSON.
globalThis.self = globalThis; // It is bundled for a browser.
const { Simulator } = require("@blackjacktrainer/blackjack-simulator");

const settings = JSON.parse(process.argv[2]);
new Simulator({ ...settings, hands: 200_000 }).run(); // So that it is compiled before it is timed.
const before = process.cpuUsage();
new Simulator(settings).run();
const { user, system } = process.cpuUsage(before);
console.log((1e6 * settings.hands) / (user + system));
