import type { FastifyReply } from 'fastify';
import type { MailFile } from '../mail/attachments.ts';

export function asDownload(
  reply: FastifyReply,
  fileName: string,
  type = 'text/csv; charset=utf-8',
): FastifyReply {
  return reply.type(type).header('content-disposition', `attachment; filename="${fileName}"`);
}

export function sendDownload(
  reply: FastifyReply,
  { filename, contentType, content }: MailFile,
): FastifyReply {
  return asDownload(reply, filename, contentType).send(content);
}
