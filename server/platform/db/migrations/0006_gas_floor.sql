CREATE TABLE "buildstake"."gas_floors" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"price" numeric(78, 0) NOT NULL
);
