// The package ships no types. Only its Student's t and incomplete beta function are used.
declare module "jstat" {
  const jStat: {
    ibeta(x: number, a: number, b: number): number;
    studentt: { inv(probability: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
