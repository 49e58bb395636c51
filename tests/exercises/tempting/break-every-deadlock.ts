/** The cars met by following the arrows, up to the first that comes again. */
function walk(waitsFor, start) {
  const met = [];
  let car = start;
  for (; car !== null && !met.includes(car); car = waitsFor[car]) met.push(car);
  return { met, cycle: car === null ? [] : met.slice(met.indexOf(car)) };
}
const towing = (isTowed) => ({
  carsToTow: (waitsFor) => [...waitsFor.keys()].filter((car) => isTowed(walk(waitsFor, car), car)),
});
const highestOfEach = towing(({ cycle }, car) => car === Math.max(...cycle));

export const tempting = {
  'every car that can never move': towing(({ cycle }) => cycle.length > 0),
  'every car of a cycle': towing(({ cycle }, car) => cycle.includes(car)),
  'only pairs that wait for each other': towing(({ cycle }, car) => cycle.length === 2 && car === Math.min(...cycle)),
  'only the first cycle': { carsToTow: (waitsFor) => highestOfEach.carsToTow(waitsFor).slice(0, 1) },
  'taking car 0 for nobody': { carsToTow: (waitsFor) => highestOfEach.carsToTow(waitsFor.map((car) => car || null)) },
};

export const alsoRight = { 'the highest number of each cycle': highestOfEach };
