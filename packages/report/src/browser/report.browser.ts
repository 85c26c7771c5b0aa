import { enhance } from "./enhance.ts";

enhance(document.body);
