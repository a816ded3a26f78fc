/** Written beside these files by extension.go. */
export const config: {
  hostName: string;
  protocol: number;
  /** Origins on which every environment is shared. */
  origins: string[];
  /** Origins on which the person shares one environment at a time. */
  multitenantOrigins: string[];
};
