export const tempting = {
  'a twin for the rear engine': { thruster: { x: -0.5, y: -1, fx: 0, fy: 2 } },
  'cancelling the forces and not the torque': { thruster: { x: 0, y: 0, fx: -2, fy: -1 } },
  'the torque the wrong way': { thruster: { x: -1, y: 1, fx: -2, fy: -1 } },
  'as much force and lever as there is': { thruster: { x: 2, y: -2, fx: -5.6, fy: -5.6 } },
};

export const alsoRight = {
  'stronger, and elsewhere on the same line': { thruster: { x: 0, y: -1.5, fx: -4, fy: -2 } },
  'aimed at 45°': { thruster: { x: 1, y: -0.75, fx: -2.5, fy: -2.5 } },
};
