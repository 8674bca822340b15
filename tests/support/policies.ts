import type { TestFile } from './client';

/** An invented vendor's security policy. It also says what the vendor does not do, and what falls to its customers. */
export function securityPolicy(vendor = 'Example Hosting'): TestFile & { content: string } {
  const content = `# ${vendor} Information Security Policy

This policy describes how ${vendor} protects the information that customers entrust to it. The head of security owns it and reviews it every year.

## Assurance

${vendor} is certified to ISO/IEC 27001:2022. An independent auditor issues a SOC 2 Type II report each spring, which customers may read under a confidentiality agreement. We are working towards ISO 27701 certification. We do not hold PCI DSS certification, because we never see card numbers.

## People

Everyone who joins passes a background check and signs a confidentiality undertaking. All staff complete security and privacy training in their first week and once a year after that.

## Access

Access to production systems is granted by role, on a need-to-know basis, and is reviewed every quarter. Multi-factor authentication is required for all staff accounts. Leavers lose their access within one working day.

## Encryption

Customer data is encrypted in transit with TLS 1.2 or higher, and at rest with AES-256. We manage the encryption keys in a hardware security module and rotate them yearly. Customer data is not pseudonymised.

## Operations

Administrative actions are logged, and the logs are monitored around the clock and kept for twelve months. We scan for vulnerabilities every week and patch critical ones within 72 hours. An outside firm carries out a penetration test once a year.

## Resilience

Databases are backed up daily to a second site. Backups expire after 35 days, and we test restoring them every quarter.

## Incidents

We keep an incident response plan and rehearse it twice a year. An engineer is on call at all times.

## What customers must do

Customers are responsible for choosing strong passwords and for removing users who no longer need access.
`;
  return { name: 'security-policy.md', content };
}
