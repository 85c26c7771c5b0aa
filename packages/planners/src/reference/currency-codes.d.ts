declare module "currency-codes/data.js" {
  const currencies: { code: string; currency: string }[];
  export default currencies;
}
