export const tempting = {
  'shutting every thruster': { throttles: [0, 0, 0, 0, 0, 0] },
  'the side thrusters alone, with their torque left over': { throttles: [0, 0, 0, 0, 0.5, 1] },
  'cancelling the torque with a rear engine alone': { throttles: [0.5, 0, 0, 0, 0.5, 1] },
  'the right wrench, with two thrusters still fighting': { throttles: [0.5, 0, 0.5, 0.5, 0.5, 1] },
};

// The cheapest throttles are unique, so another right answer can differ only by rounding.
export const alsoRight = { 'tenths that were added up': { throttles: [0.3 - 0.1, 0, 0, 0.7 - 0.3, 0.5, 1] } };
